"""Lines for the interview, and its deck."""

PHRASES = {
    "party": "Then how about a quiz on the guest of honour? I ask them first, and you guess later. Who shall I ask?",
    "interview whom": "Who shall I interview?",
    "interview": "{name}, I have {questions} about you, so keep the others out of earshot. I'll say each answer back. "
    "You can say: scratch that, skip, or that's enough.",
    "interviewed before": "I'll add to the {answers} that I have.",
    "help interview": "Just tell me your answer, or say skip. To change the last one, say: scratch that. To stop, say: "
    "that's enough.",
    "answer noted": "You said: {answer}.|I have: {answer}.",
    "answer again": "Let's have that one again.",
    "shorter answer": "I need a few words for that.",
    "so many questions": "{questions} it is.",
    "interview so far": "That's {count} of {wanted}.",
    "no answers": "With no answers, there's no deck.",
    "interview unsaved": "I still cannot save the answers. Shall I try again? If not, they are lost.",
    "interview over": "Thank you, {name}. I have {answers}, in the deck: about {name}.",
    "play it now": "Shall we play it now?",
    "answers kept": "Every answer so far is saved.",
    "decks about": "I have a quiz about {names}. To play it, say: about {name}.",
    "deck about": "The quiz about {name}.",
    "i asked": "I asked {name}:",
}
