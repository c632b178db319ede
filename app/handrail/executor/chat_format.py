"""Turns a prompt into tokens through the model's own chat template, with thinking off."""

import json
import re
from functools import partial
from typing import Any, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from handrail.executor.interface import ExecutorError, Prompt
from handrail.executor.language_model import LanguageModel

_PLACEHOLDER = re.compile("\ue000(\\d+)\ue001")


class ChatFormat:
    """The template sees placeholders for a prompt, so no text can act as a control token or as Jinja."""

    def __init__(self, native: LanguageModel, file: str) -> None:
        self._native = native
        self._file = file
        source = native.chat_template()
        if source is None:
            raise ExecutorError(f"{file} has no chat template. Choose an instruction-tuned model.")
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        environment.filters["tojson"] = partial(json.dumps, ensure_ascii=False)  # Jinja's own is for HTML
        try:
            self._template = environment.from_string(source)
        except TemplateError as error:
            self._refuse(str(error))
        self.special_tokens = native.special_tokens()
        texts = [native.piece(token).decode(errors="replace") for token in self.special_tokens]
        breaks = [f"(?<={re.escape(text[0])})(?={re.escape(text[1:])})" for text in texts if len(text) > 1]
        self._inside_special = re.compile("|".join(breaks) or "(?!)")

    def tokens(self, prompt: Prompt) -> tuple[list[int], list[int]]:
        """The prefix, which holds nothing of the message, and the rest."""
        contents = [
            prompt.instructions,
            *(text for example in prompt.examples for text in example),
            prompt.message,
        ]
        roles = ["system", *["user", "assistant"] * len(prompt.examples), "user"]
        messages = [{"role": role, "content": f"\ue000{index}\ue001"} for index, role in enumerate(roles)]
        rendered = self.render(messages)
        tokens: list[int] = []
        prefix_length = 0
        for index, part in enumerate(_PLACEHOLDER.split(rendered)):
            if index % 2 == 0:
                tokens += self._native.tokenize(part, control=True)
                continue
            if int(part) == len(contents) - 1:
                prefix_length = len(tokens)
            tokens += self.as_text(contents[int(part)])
        return tokens[:prefix_length], tokens[prefix_length:]

    def render(self, messages: list[dict[str, Any]], tools: list[dict[str, Any]] | None = None) -> str:
        begin, end = self._native.boundary_texts()
        try:
            return self._template.render(
                messages=messages,
                tools=tools,
                add_generation_prompt=True,
                enable_thinking=False,
                bos_token=begin,
                eos_token=end,
                raise_exception=self._refuse,
                strftime_now=lambda _format: "",
            )
        except TemplateError as error:
            self._refuse(str(error))

    def defused(self, value: Any) -> Any:
        """For text that the template has to see: a zero-width space cuts what spells a special token."""
        if isinstance(value, dict):
            return {self.defused(key): self.defused(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.defused(each) for each in value]
        return self._inside_special.sub("\u200b", value) if isinstance(value, str) else value

    def as_text(self, text: str) -> list[int]:
        # llama.cpp matches user-defined tokens such as <tool_call> even in plain text, unless they are cut.
        return [token for part in self._inside_special.split(text) for token in self._native.tokenize(part)]

    def _refuse(self, cause: str) -> NoReturn:
        raise ExecutorError(
            f"The chat template of {self._file} can't be used ({cause}). Choose another model."
        )
