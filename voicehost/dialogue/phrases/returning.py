"""Lines about a player's record."""

PHRASES = {
    "your name": "What's your name?",
    "whose record": "Whose record: {names}?",
    "no record": "I have no record for {name} yet. Play the quiz to start one.",
    "record games": "{name} has finished {games} of the quiz.",
    "record best": "The best score is {points} out of {most}.",
    "strongest": "The strongest topic is {topic}, with {right} right out of {asked}.",
    "weakest": "The weakest is {topic}, with {right} right out of {asked}.",
    "to practise": "Say practice to go over {questions} that you missed.",
    "last score": "Good to have you back, {name}. Last time, you scored {points} out of {most}.",
    "last tally": "Good to have you back, {name}. Last time, you got {right} right out of {asked}.",
    "best before": "Good to have you back, {name}. Your best is {points} out of {most}.",
    "nothing to practise": "There are no missed questions to practise.",
    "really practise": "Leave this game, and practise?",
}
