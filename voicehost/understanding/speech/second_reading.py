"""What was meant, once a second recogniser has read the words too. The two make different mistakes."""

from dataclasses import replace

from voicehost.core.readings import Given, Menu, Reading, Remark, Request
from voicehost.core.recording import Opinion, Recording
from voicehost.understanding.understand import understand
from voicehost.understanding.wordings import is_likely


def reconsidered(first: Reading, recording: Recording, menu: Menu) -> Reading:
    opinion = recording.opinion
    if opinion is None:
        return first
    text = opinion.text
    second = understand(text, menu).reading
    if isinstance(second, Given) and second.marked and text.endswith(second.text):
        recording = replace(recording, opinion=opinion.after(len(text.split()) - len(second.text.split())))
    elif isinstance(first, Given) and first.marked:
        alone = first.recording.opinion if first.recording else None
        return replace(first, text=(alone.text if alone else "") or first.text)
    if isinstance(first, Given) and first.marked and first.recording:
        return replace(first, text=second.text, recording=replace(first.recording, opinion=recording.opinion))
    if isinstance(first, Request):
        return first if _bears_out(opinion, first, second) else _as_heard(second, recording)
    if isinstance(second, Request):
        return first if isinstance(first, Given) and is_likely(first.text.split(), menu) else second
    if isinstance(first, Given):
        if not isinstance(second, Given):
            return replace(first, doubtful=first.doubtful or bool(text))
        return replace(first, text=second.text, doubtful=first.doubtful and second.doubtful, marked=second.marked)
    return _as_heard(second, recording) if isinstance(second, Given) else first


def _bears_out(opinion: Opinion, first: Request, second: Reading) -> bool:
    if not opinion.text or (isinstance(second, Request) and second.command == first.command):
        return True
    return opinion.support([first.command.wordings[0].capitalize()], None) > opinion.thresholds.possible


def _as_heard(second: Reading, recording: Recording) -> Reading:
    if isinstance(second, Given):
        return replace(second, recording=replace(recording, disputed=True))
    return second if isinstance(second, Request) else Remark(second.text)
