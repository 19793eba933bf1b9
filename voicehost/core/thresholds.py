"""What the scores of a recogniser that can score phrases mean. Each has its own values, which a script refits."""

import math
from dataclasses import dataclass

_MOST_EVIDENCE, _MOST_FROM_THE_FIRST = 25.0, 8.0  # so that one wild score cannot settle it


@dataclass(frozen=True)
class FitThresholds:
    """A fit is a log likelihood, and a lead is how much better one phrase fits than another.

    Support is about the log of the odds that a phrase was said. docs/judging.md says how these are refitted.
    """

    # The weights that make support.
    weight_beside_reading: float  # of the lead over the free reading, for each phone
    weight_beside_any_sounds: float  # of the lead over any string of speech sounds, for each phone
    weight_of_phones: float
    weight_of_words: float  # a reading in many short words is a weak rival, since they can be strung to fit anything
    bias: float

    # The support that an answer needs.
    convincing: float  # to be right
    possible: float  # to be asked for again
    possible_among_talk: float  # the same, as some of the words where others are talking
    possible_half_a_name: float  # the same, where one of its words was plainly heard
    beyond_doubt: float  # to be right without a second opinion
    within_a_sentence: float  # to be put in place of some words of a longer reading
    within_a_sentence_unbacked: float  # the same, where a second recogniser finds nothing like the answer
    implausible: float  # below which words that only look like the answer are wrong

    # The support that a misread command needs.
    command: float  # where only commands or marked answers are heeded
    command_among_answers: float
    command_among_names: float
    command_asked_for: float  # yes, ready and the like
    command_harmless: float  # among answers, where judging it would cost a turn and obeying it a moment
    command_costly: float
    command_unusual_wording: float  # added for any but its first
    command_name_to_choose: float  # taken off where the word before a name was plainly heard
    command_name_misread: float  # taken off for a name otherwise, since names are often said unlike their spelling
    filler: float

    # Leads.
    clear_lead: float  # settles which of two phrases was said
    decisive_lead: float  # leaves no room for the other
    command_over_answer: float
    command_over_command: float
    reading_over_command: float  # however long a command is, one wrong word makes it something else
    reading_over_named_command: float
    reading_over_opening: float  # beyond which the words are not the start of an expected answer
    century_handicap: float  # since any card's answer might be taken for the start of a year
    reading_over_lead_in: float
    reading_over_spelling: float
    reading_over_name: float
    reading_over_one_name_of_several: float

    # A misread marker.
    marker_worth_a_look: float  # its lead over any sounds, wherever that is most
    marker_worth_a_second_look: float  # the same, for a second recogniser to be asked
    marker_worth_reading: float  # the same, for talk to be read on a machine that has fallen behind
    marker_over_any_sounds: float
    marker_over_everything: float  # that lead, less the free reading's over it
    marker_over_look_alikes: float
    marker_inside_a_word: float  # taken off, since half a word cannot be scored
    marker_usual: float  # added for the commonest marker

    def support(self, beside_reading: float, beside_any_sounds: float, phones: int, words_read: int) -> float:
        fit = self.weight_beside_reading * beside_reading + self.weight_beside_any_sounds * beside_any_sounds
        size = self.weight_of_phones * math.log(min(phones, 8)) + self.weight_of_words * math.log(min(words_read, 4))
        return fit + size + self.bias


@dataclass(frozen=True)
class OpinionThresholds:
    """For a recogniser that writes text. Its fit is the log of the chance that it would write a given one."""

    # The weights that make support, alone and then beside a first recogniser's.
    weight_beside_reading: float  # of the lead over its own free reading
    weight_beside_noise: float  # of the lead over the same text's fit to mere noise
    bias: float
    weight_of_own: float
    weight_of_first: float
    bias_together: float

    convincing: float  # the support for an answer to be right
    possible: float  # and to be asked for again
    shared: float  # for one word that both partners may have said. Several agree less often by chance.
    clear_lead: float  # in fit, which settles which of two texts was said
    # How much better its own sentence may fit than that sentence with the card's answer in it.
    misheard_in_a_sentence: float
    perhaps_misheard_in_a_sentence: float
    worth_reading_again: float  # once it has been told the answer
    misheard_marker: float  # the same, with a marker in place of its first words

    # Its doubt is its own belief that nobody spoke, less the mean log probability of what it wrote.
    most_doubt: float
    most_doubt_of_a_sentence: float  # where perhaps nobody spoke
    perhaps_nobody_spoke: float
    garbled: float  # that mean, below which its words are mostly guesses

    # It is given only sound with a voice in it.
    periodic: float  # how far a frame must repeat itself to have a pitch
    least_rise: float  # in power, over the quietest tenth: a hum is periodic, but does not come and go
    steadiest: float  # the share of frames at one exact pitch, which no speaker holds
    purest: float  # the share of power at one pitch, above which it is a beep

    def support(self, beside_reading: float, beside_noise: float, first: float | None) -> float:
        leads = (
            self.weight_beside_reading * max(beside_reading, -_MOST_EVIDENCE) + self.weight_beside_noise * beside_noise
        )
        own = leads + self.bias
        if first is None:
            return own
        first = min(max(first, -_MOST_FROM_THE_FIRST), _MOST_FROM_THE_FIRST)
        return self.weight_of_own * own + self.weight_of_first * first + self.bias_together
