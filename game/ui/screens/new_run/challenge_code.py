"""The prompt for a challenge code."""

from game.profile import ChallengeCodeError
from game.profile.challenge_codes import MAX_CODE_LENGTH
from game.ui.common.code_prompts import CODE_KEYS
from game.ui.common.result_text import chosen_stages
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import TextField
from game.ui.routes.dialogs import PromptRoute
from game.ui.routes.new_run import BriefingRoute

_ERROR_TEXT = {
    "typo": phrase("This code has a typo, or is cut short."),
    "rules": phrase("This code is from another release of the game."),
    "content": phrase("This code is from another release, or needs other packs."),
}


def challenge_code_prompt(app: AppContext) -> PromptRoute:
    def accept(code: str) -> str | None:
        try:
            content, config = app.profile.runs.challenge(code)
        except ChallengeCodeError as error:
            return tr(_ERROR_TEXT[error.why])
        keys = [f"mode.{config.mode}", f"difficulty.{config.difficulty}"]
        keys += [f"map.{config.map}"] if config.map else []
        keys += chosen_stages(app.content, config.mode, config.stage)
        details = [entry_of(app.content, key).name for key in keys]
        details += [tr("Seed {seed}", seed=config.seed), tr("Not ranked")]
        old = content if content.rules_version != app.untranslated_content.rules_version else None
        app.router.push(BriefingRoute(config, tr("A challenge"), details, old))
        return None

    text = tr("Type or paste a code from a share card, and play the same run.")
    return PromptRoute(tr("Challenge code"), text, TextField(MAX_CODE_LENGTH), accept, [CODE_KEYS])
