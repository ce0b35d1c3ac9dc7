"""The languages of screens and printouts. The frontend's type is generated from this one."""

from typing import Literal, get_args

LanguageCode = Literal["en", "de"]
LANGUAGES: tuple[LanguageCode, ...] = get_args(LanguageCode)
