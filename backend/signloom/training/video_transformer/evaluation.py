from signloom.training.recipes import Exam, Results
from signloom.training.video.exams import single_signs
from signloom.training.video.library import Library
from signloom.training.video_transformer.task import Options


def evaluate(exam: Exam) -> Results:
    library = Library(exam.corpus, Options.model_validate(exam.recipe.options))
    return {library.title(exam.split): single_signs(exam, library)}
