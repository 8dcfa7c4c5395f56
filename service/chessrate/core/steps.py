"""Steps that more than one system takes."""

from chessrate.core.working import StepTemplate

LOGISTIC_EXPECTATION = StepTemplate(
    "expected_score", "The expected score is 1 / (1 + 10^({behind} / 400)) = {value}."
)
LINEAR_EXPECTATION = StepTemplate(
    "expected_score", "The expected score is 0.5 + {lead} / {spread}, within 0 to 1: {value}."
)
TABLE_EXPECTATION = StepTemplate(
    "expected_score", "The gap counts as {gap:+}, for which the table expects {value:.2f}."
)
LOGISTIC_GAME = StepTemplate(
    "game", "Against {opponent} the expected score is 1 / (1 + 10^({behind} / 400)) = {value}."
)
TABLE_GAME = StepTemplate(
    "game",
    "Against {opponent} the gap counts as {gap:+}, so the table expects {expected:.2f}: {k} x "
    "({score} - {expected:.2f}) = {value:+}.",
)
SENT_K = StepTemplate("k_factor", "K is {value}, as given.")
CHANGE = StepTemplate(
    "change",
    "The change is K x (score - expected score): {k} x ({score} - {expected}) = {value:+}.",
)
NEW_RATING = StepTemplate("new_rating", "{before} {change:+}, rounded once, is {value}.")
