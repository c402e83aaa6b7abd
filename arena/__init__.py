"""A local judge for class-and-method programming problems. `arena.submit` judges one solution."""

__all__ = ["CaseResult", "InputError", "JudgeError", "Report", "Verdict", "submit"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from arena.api import CaseResult, InputError, JudgeError, Report, Verdict, submit
else:

    def __getattr__(name: str) -> object:
        """Loads the judge on first use, since the sandbox and pytest import this package too."""
        if name not in __all__:
            raise AttributeError(f"module 'arena' has no attribute '{name}'")
        from arena import api

        return getattr(api, name)
