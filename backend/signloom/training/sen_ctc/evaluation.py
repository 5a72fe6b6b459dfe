from signloom.recognition.features import FRAME_RATE
from signloom.training.recipes import Exam, Results
from signloom.training.sen_ctc.options import Options
from signloom.training.sen_ctc.sentences import fixed_sentences, joined_video
from signloom.training.video.exams import sentences
from signloom.training.video.library import Library


def evaluate(exam: Exam) -> Results:
    options = Options.model_validate(exam.recipe.options)
    # The library only finds where each sign starts and ends, so that every recipe gets the same sentences.
    spotting = {"views": ["frame"], "fps": FRAME_RATE, "drop_rest": True}
    library = Library(exam.corpus, options.model_copy(update=spotting))
    title, recordings = library.title(exam.split), library.split(exam.split)
    if library.has_single_signs:
        signed = fixed_sentences(recordings, options.joined_signs)
        clips = [joined_video(each, library) for each in signed]
        return {f"{title}, joined into sentences": sentences(exam, signed, clips, [])}
    whole, learned = ([[each] for each in part] for part in (recordings, library.split("train")))
    return {title: sentences(exam, whole, [*map(library.clip, recordings)], learned)}
