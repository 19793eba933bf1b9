"""The commands that any game has. The first wording of each is in the manual."""

from dataclasses import replace

from voicehost.core.commands import PICK, Command, Cost, Heeded, command

_FREE, _COSTLY = Cost.A_MOMENT, Cost.A_TURN
_ASKED, _PROTEST = Heeded.WHERE_ASKED, Heeded.OVER_THE_HOST


def _anywhere(name: str, wordings: str, cost: Cost = Cost.A_DETOUR) -> Command:
    return command(name, wordings, cost, Heeded.EVERYWHERE)


YES = command(
    "yes", "yes|yeah|yep|yes please|yes it is|yes it was|yes they do|correct|sure|okay|that's final", heeded=_ASKED
)
NO = command(
    "no", "no|nope|no thanks|no thank you|not yet|no it isn't|no it wasn't|no they don't|incorrect", heeded=_ASKED
)
READY = command(
    "ready", "ready|i'm ready|we're ready|okay ready|done|i'm done|got it|i've got it|got one", heeded=_ASKED
)
PASS = command("pass", "pass|we pass|i pass|we'll pass|i'll pass|we give up|i give up", _COSTLY)
DONT_KNOW = command("don't know", "i don't know|we don't know|no idea|no clue|i have no idea|not a clue|dunno")
# Where a verdict is awaited, there are more ways to give it.
MATCHED = command("that was right", "that's right|that's correct|that's a match|we match|spot on|close enough")
MISSED = command("that was wrong", "that's wrong|no match|not even close|wrong")
COUNTS = replace(YES, wordings=YES.wordings + MATCHED.wordings).meaning(YES.name, MATCHED.name)
DOES_NOT_COUNT = replace(NO, wordings=NO.wordings + MISSED.wordings).meaning(NO.name, MISSED.name)
NEVER_MIND = command("never mind", "never mind|cancel|neither|forget it")
NICKNAME = command("nickname", "nickname|a nickname|use a nickname|pick a nickname")
WAKE = command("wake", "let's play|let's play a game|wake up host")
REMATCH = command("rematch", "play again|rematch|another game|let's play again").meaning("rematch", "start again")
NEW_GAME = command("new game", "new game|a new game|different game|change the game|the other game")
LINK = command(
    "link",
    "what's the link|what is the link|give us the link|give me the link|what's the address|what's the code|"
    "how do i connect|how do we connect|connect my phone|connect a phone|how do i join on my phone",
    _FREE,
)

SIDE = command("side", "NAME|the NAME|NAME team|team NAME").meaning(PICK)
MORE_TIME = command("more time", "give NAME more time|NAME needs more time")
USUAL_TIME = command("usual time", "give NAME the usual time|give NAME normal time")
LEAVE = command("leave", "NAME is leaving|NAME leaves|NAME has left|remove NAME|NAME drops out|take NAME off")
CHANGE_NAME = command("change name", "change OLD to NAME|rename OLD to NAME|rename OLD as NAME").meaning(
    "change name", "team name"
)
TEAM_NAME = command("team name", "call us NAME|call our team NAME|our team is called NAME|we want to be called NAME")
PRONOUNCE = command("pronounce", "it's pronounced NAME|it is pronounced NAME|OLD is pronounced NAME|OLD is said NAME")

WAS_RIGHT = command(
    "that was right",
    "that was right|that was correct|that one was right|that was a match|that should count",
    _COSTLY,
    _PROTEST,
)
WAS_WRONG = command(
    "that was wrong", "that was wrong|that was incorrect|that one was wrong|that wasn't right", _COSTLY, _PROTEST
)
UNDO = command("undo", "undo|undo that|take that back", _COSTLY, _PROTEST)
REPEAT = command(
    "repeat", "repeat|repeat that|repeat the question|say that again|say again|what was the question", _FREE, _PROTEST
)
PAUSE = command("pause", "pause|pause the game|take a break", _FREE, _PROTEST)

EARLIER_RIGHT = _anywhere("the one before was right", "the one before was right|the previous one was right", _COSTLY)
EARLIER_WRONG = _anywhere("the one before was wrong", "the one before was wrong|the previous one was wrong", _COSTLY)
NOT_MY_ANSWER = _anywhere(
    "not my answer",
    "that wasn't my answer|that wasn't our answer|that was not my answer|not my answer|that wasn't my guess",
)
SKIP = _anywhere("skip", "skip|skip it|skip this one|skip this question|skip the question|new question", _COSTLY)
SCORE = _anywhere("score", "score|scores|what's the score|what is the score|who's winning|who is winning", _FREE)
HINT = _anywhere("hint", "hint|a hint|give us a clue|give me a clue", _FREE)
CHOICES = _anywhere("choices", "what were the options|what are the choices", _FREE)
WHY = _anywhere("why", "why was that|why was that wrong|why was that right", _FREE)
HELP = _anywhere("help", "help|help me|what can i say|what can we say", _FREE)
RULES = _anywhere("rules", "rules|the rules|what are the rules|explain the rules|how do we play", _FREE)
RESUME = _anywhere("resume", "resume|resume the game|unpause|continue the game|we're back")
STOP = _anywhere("stop", "host stop|host wait")
SLOWER = _anywhere("slower", "slower|slow down|speak slower|talk slower", _FREE)
FASTER = _anywhere("faster", "faster|speed up|speak faster|talk faster", _FREE)
LOUDER = _anywhere("louder", "louder|speak up|volume up|turn it up", _FREE)
QUIETER = _anywhere("quieter", "quieter|softer|volume down|turn it down", _FREE)
CHANGE_VOICE = _anywhere("change voice", "change voice|change your voice|different voice")
WHOSE_TURN = _anywhere("whose turn", "whose turn is it|whose turn|whose go is it", _FREE)
WHAT_DID_YOU_HEAR = _anywhere("what did you hear", "what did you hear|what did i say|what did we say", _FREE)
SPELL = _anywhere("spell that", "spell that|spell it|how do you spell that")
DESCRIBE = _anywhere(
    "describe the picture", "describe the picture|describe it again|what's in the picture|what's the theme", _FREE
)
TIMER_ON = _anywhere("timer on", "timer on|turn the timer on|use a timer")
TIMER_OFF = _anywhere("timer off", "timer off|turn the timer off|no timer")
ADD_PLAYER = replace(_anywhere("add a player", "add a player|new player|someone is joining"), may_name=True)
BRISK = _anywhere("brisk", "brisk|brisk pace")
BY_THE_BOOK = _anywhere("by the book", "by the book|full pace")
WHAT_WE_MISSED = _anywhere("what we missed", "which ones did we miss|what did we miss", _FREE)
MOST_RIGHT = _anywhere("most right", "who got the most right", _FREE)
WHO_IS_PLAYING = _anywhere("who is playing", "who have you got so far|who have you got|who's playing", _FREE)
WHAT_GAMES = _anywhere("what games", "what are the games|what's the difference", _FREE)
HOW_LONG = _anywhere("how long", "how long does it take|how long is a game", _FREE)
QUIT = _anywhere("quit", "quit|quit the game|stop the game|end the game|stop playing|exit the game")

EVERYWHERE = tuple(
    each
    for each in tuple(globals().values())
    if isinstance(each, Command) and each.heeded in (Heeded.EVERYWHERE, _PROTEST)
)
