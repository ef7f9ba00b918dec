"""The coach: hints, deductions, reviews and mis-marked rows. It is given rows and feedback, never a secret."""

from codebreaker.coach.hints import best_guess, hint
from codebreaker.coach.reviews import Review, ReviewedRow, review

__all__ = ["Review", "ReviewedRow", "best_guess", "hint", "review"]
