// Checks on what comes back from storage, a link or an import. Values are text as typed.

export const isText = (value) => typeof value === "string";
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isRecord = (value) => isObject(value) && Object.values(value).every(isText);
const isList = (value) => Array.isArray(value) && (value.every(isText) || value.every(isRecord));
export const isFacts = (value) =>
  isObject(value) && Object.values(value).every((one) => isText(one) || isList(one));

export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
