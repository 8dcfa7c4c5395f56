// Entries that the API would take, but that no player means.

import { isFilled, labelOf } from "../common/fields.js";
import { say } from "../common/words.js";

// The least value of each field that only a rated player has.
const ONLY_WHEN_RATED = { k: 1, index: 1, games_played: 10 };
// Among ratings of four digits, one outside this range has lost or gained a digit.
const [LOWEST, HIGHEST] = [300, 4000];
const FOUR_DIGITS = 1000;

/** As faults. With one, the figures would be a newcomer's, so none are shown. */
export function missingRating({ player }, system) {
  const telling = system.player_fields.find(
    ({ name }) => Number(player[name]) >= ONLY_WHEN_RATED[name],
  );
  return telling && !isFilled(player.rating)
    ? [{ pointer: "/player/rating", message: say("rating_missing", { field: labelOf(telling) }) }]
    : [];
}

/** As faults. Such ratings do occur on some lists, so they are marked and still counted. */
export function oddRatings({ player, games, target }, system) {
  const ratings = [
    ["/player/rating", player.rating],
    ["/target/rating", target?.rating],
    ...games.map((game, at) => [`/games/${at}/opponent_rating`, game.opponent_rating]),
  ].map(([pointer, text]) => ({ pointer, rating: Number(text) }));
  const hasFourDigits = [system.scale.floor, ...ratings.map(({ rating }) => rating)].some(
    (rating) => rating >= FOUR_DIGITS && rating <= HIGHEST,
  );
  return ratings
    .filter(({ rating }) => hasFourDigits && rating > 0 && (rating < LOWEST || rating > HIGHEST))
    .map(({ pointer, rating }) => ({
      pointer,
      message: say(rating < LOWEST ? "digit_missing" : "digit_too_many", { rating }),
    }));
}
