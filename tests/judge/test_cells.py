"""An answer cell is ruled on as its author meant it, whether it comes straight to the judge or through a deck."""

from dataclasses import replace

from tests.judge.rulings import calls, rulings
from voicehost.cards.meant import with_answers_apart
from voicehost.core.cards import Question
from voicehost.judge.evidence import CardKey


def holds(key, said, expected):
    card = with_answers_apart(Question(key.question, key.answers[0], key.answers[1:]))
    assert with_answers_apart(card) == card  # an installed deck is read again
    dealt = CardKey(card.text, (card.answer, *card.also), card.vague, card.wrong, card.sounds_like)
    assert calls(key, said) + calls(replace(dealt, choices=key.choices), said) == [expected] * 4


@rulings("""
    What is the capital of Australia?
        Canberra, not Sydney or Melbourne | +Canberra | -Sydney | -Melbourne | +Canberra, not Sydney
        Canberra (NOT Sydney, Perth or Melbourne) | +Canberra | -Perth | -Melbourne
        Canberra - not Sydney or Perth! | +Canberra | -Perth
        Canberra not Sydney or Perth | +Canberra | -Perth
        Canberra NOT Sydney/Perth | +Canberra | -Perth
        Canberra but not Sydney or Perth | +Canberra | -Perth
        Canberra. Do not accept Sydney or Perth. | +Canberra | -Perth
        Canberra; don't allow Sydney or Perth | +Canberra | -Perth
        Canberra (Sydney or Perth is wrong) | +Canberra | -Perth
        Canberra, and not Sydney or Perth as many think | +Canberra | -Perth
        Canberra (no points for Sydney or Perth) | +Canberra | -Perth
        Canberra, rather than Sydney or Perth | +Canberra | -Perth
        Canberra, not Sydney, Perth, or Darwin | +Canberra | -Perth | -Darwin
        Canberra - it isn't Sydney or Perth | +Canberra | -Perth
        Canberra (never Sydney nor Perth) | +Canberra | -Perth
        Canberra (it's not Sydney or Perth) | +Canberra | -Perth
        Canberra, neither Sydney nor Perth | +Canberra | -Perth
    Which cat is the largest in the Americas?
        jaguar [accept Panthera onca; do not accept leopard or puma] | +jaguar | +Panthera onca | -puma | -leopard
        jaguar [or onca; reject "leopard" or "puma"] | +onca | -puma
        jaguar (accept onca but not leopard or puma) | +onca | -puma | -leopard
        jaguar (accept onca, not leopard or puma) | +onca | -puma
        jaguar (accept onca) (do not accept leopard or puma) | +onca | -puma
        jaguar [do NOT accept or prompt on leopard or puma; accept onca] | +onca | -puma
        jaguar [accept onca. Do not accept leopard, ocelot, or puma.] | +onca | -ocelot | -puma
        jaguar, accept onca, do not accept leopard or puma | +jaguar | +onca | -puma
        jaguar or onca, not leopard or puma | +jaguar | +onca | -puma
        jaguar (onca is fine; leopard or puma are not accepted) | +onca | -puma
        jaguar [accept onca; yaguar; prompt on big cat] | +yaguar | ?big cat
        jaguar || onca; do not accept leopard or puma | +onca | -puma
    Which city has the Louvre?
        Paris (do not accept Paris, Texas) | +Paris | -Paris, Texas
        Paris (accept Paris, France) | +Paris, France
    How many bones has an adult?
        206, not 208 or 1,000 | +206 | -208 | -1000 | -one
    Which film has Ripley meet the queen?
        Aliens, not Predator or Avatar | +Aliens | -Avatar
""")
def test_what_a_card_rules_out_is_wrong(key, said, expected):
    holds(key, said, expected)


@rulings("""
    Which mammal is the largest?
        blue whale [prompt on whale] | +blue whale | ?whale | -elephant
        blue whale (prompt on "whale" or "rorqual") | +a blue whale | ?rorqual
        blue whale [accept sulphur-bottom; prompt on whale by asking "which kind?"] | +sulphur bottom | ?whale
        blue whale; prompt on whale | +blue whale | ?whale
        blue whale (whale alone is not enough) | +blue whale | ?whale
        blue whale (ask for more if they say whale) | +blue whale | ?whale
        blue whale - half a point for whale | +blue whale | ?whale
        blue whale [prompt on whale; do not accept killer whale or orca] | ?whale | -orca
        blue whale [Prompt: whale] | +blue whale | ?whale
        blue whale [anti-prompt on pygmy blue whale] | +blue whale
        blue whale [accept mammal before "mammal" is read] | +blue whale | -mammal
        blue whale [prompt on partial answer] | +blue whale | -elephant
        blue whale [accept equivalents; do not accept orca] | +blue whale | ?rorqual | -orca
        blue whale or similar | +blue whale | ?rorqual
""")
def test_a_prompt_asks_for_more_and_an_open_card_asks_the_table(key, said, expected):
    holds(key, said, expected)


@rulings("""
    Which two countries share Hispaniola?
        Haiti and the Dominican Republic [or Republic of Haiti] | -Republic of Haiti | -Haiti
        Haiti and the Dominican Republic [or Republic of Haiti] | +Dominican Republic and Republic of Haiti
        Haiti (or Ayiti) and the Dominican Republic | -Ayiti | +Ayiti and the Dominican Republic
        Haiti / Dominican Republic | -Haiti | +the Dominican Republic and Haiti | -Haiti and Cuba
        Haiti, Dominican Republic | -Dominican Republic | +haiti dominican republic
        Haiti & Dominican Republic (accept Ayiti for Haiti) | -Ayiti | +Ayiti and Dominican Republic
        Haiti and Dominican Republic [or Quisqueya] | ?Quisqueya | +Haiti and Quisqueya
        Haiti and Dominican Republic || Republic of Haiti | -Republic of Haiti
        Haiti || Dominican Republic | ?Haiti | +Haiti and the Dominican Republic
    Which two scientists described the double helix?
        James Watson, Francis Crick | -Crick | -Francis Crick | +Crick and Watson | +watson crick | -Watson and Darwin
        James Watson and Francis Crick | -Watson | +I think it's Watson and Crick | -Crick and Crick
    Who founded Rome?
        Romulus, Remus (both needed) | -Remus | +Remus and Romulus
        Romulus/Remus [need both, in either order] | -Romulus | +Romulus and Remus
        Both Romulus and Remus | -Remus | +Romulus and Remus
    Name both brothers who flew at Kitty Hawk
        Orville and Wilbur Wright (accept the Wright brothers) | +the Wright brothers | -Orville
        Orville and Wilbur Wright | +Wilbur and Orville Wright
    Name two of the Baltic states
        Any two of Estonia, Latvia or Lithuania | -Latvia | +Lithuania and Estonia | +latvia lithuania
        Any two of Estonia, Latvia or Lithuania | -Latvia and Poland | +Estonia, Latvia and Lithuania | -Poland
        Any 2 from: Estonia, Latvia, Lithuania | -Lithuania | +Latvia, Estonia | -Latvia or Estonia
        Two of Estonia / Latvia / Lithuania | -Estonia | +Estonia and Latvia
        Estonia, Latvia, Lithuania (any two) | -Lithuania | +Estonia and Lithuania
        Estonia, Latvia and Lithuania | -Lithuania | +Estonia and Lithuania
        Estonia, Latvia or Lithuania | -Lithuania | +Estonia and Lithuania
    Name three noble gases
        Any three of helium, neon, argon, krypton, xenon, radon | -neon and argon | +xenon radon and neon
        Any three of helium, neon, argon, krypton, xenon, radon | -neon, argon and oxygen
    Name two primes under ten
        Any two of 2, 3, 5 or 7 | +3 and 7 | +five and two | -7 | -2 and 4
    Which two bones are in the forearm?
        Radius and ulna | -ulna
    What are the two bones of the forearm called?
        Radius and ulna | -ulna | +ulna and radius
    What are the two dots over a German vowel called?
        Umlaut || Diaeresis | +umlaut | +diaeresis | -cedilla
    What are the five lines of written music known as in Britain?
        Stave || staff || pentagram || stave lines || score lines | +stave
    What are the three dots that trail off called?
        Ellipsis, suspension or omission | +ellipsis | +suspension
    What two organs filter the blood?
        Kidneys || renal organs | +kidneys
    Red and green are two colours on Italy's flag. What is the third?
        White || bianco | +white
    Who wrote the Communist Manifesto?
        Karl Marx and Friedrich Engels | +Marx and Engels | ?Engels
    Which country's capital is Port of Spain?
        Trinidad and Tobago (accept Trinidad) | +Trinidad | +Trinidad and Tobago
""")
def test_as_many_parts_are_needed_as_are_asked_for(key, said, expected):
    holds(key, said, expected)


@rulings("""
    Which metal is magnetic?
        Any of iron, nickel, cobalt | +iron | +cobalt | -copper | +iron and nickel
        Any one of: iron, nickel or cobalt | +nickel | +iron
        One of iron, nickel and cobalt | +cobalt | +nickel
        Either iron or nickel | +iron | +nickel
        iron, nickel or cobalt | +iron | +nickel
        iron, nickel, cobalt (any one) | +nickel
        iron, nickel (either) | +nickel
        iron; nickel; cobalt - any one will do | +cobalt
        Accept any of the following: iron, nickel | +nickel
        Any from iron/nickel/cobalt | +nickel
        Any of iron, nickel; not copper or tin | +nickel | -tin
    Name one of the Marx Brothers
        Groucho, Harpo, Chico, Zeppo | +Harpo | -Karl
""")
def test_any_one_of_a_list_will_do(key, said, expected):
    holds(key, said, expected)


@rulings("""
    Where is the Colosseum?
        Rome - Italy | +Rome | -Italy | +Rome, Italy
        Rome \u2013 Lazio, Italy | +Rome
        Rome\u2014Italy | +Rome
        Rome -- AD 80 | +Rome
        Rome [Italy] | +Rome
        C ) Rome | +Rome
        ( c ) Rome | +Rome
        C)Rome | +Rome
        [C] Rome | +Rome
        C - Rome | +Rome
        C. Rome | +Rome
        Option C: Rome | +Rome
        3) Rome | +Rome
        Answer: c) Rome - Italy | +Rome
    Who ran 100 metres in 9.58 seconds?
        Usain Bolt - Jamaica | +Bolt | -Jamaica
        Bolt (Jamaica) | +Bolt | ?Jamaica
    Which film won eleven Oscars?
        Titanic - 1997 | +Titanic
    What is the symbol for potassium?
        K - kalium | +K
    When was the Second World War?
        1939 - 1945 | +1939 to 1945
    Who played with the Who?
        Peter (or Pete) Townshend | +Pete Townshend | ?Pete
""")
def test_labels_and_remarks_are_no_part_of_the_answer(key, said, expected):
    holds(key, said, expected)


@rulings("""
    Which song is it?
        One of Us | +one of us
        I'm Not in Love | +I'm not in love
        I'd Do Anything for Love (But I Won't Do That) | +I'd do anything for love but I won't do that
    What is it?
        Forget me not | +forget me not
        They do not fly | +they do not fly
        To be, or not to be | +to be or not to be
        E. coli | +e coli
    Which film is it?
        Mission: Impossible - Fallout | +mission impossible fallout | ?mission impossible
""")
def test_an_answer_may_have_the_words_of_an_instruction(key, said, expected):
    holds(key, said, expected)


@rulings("""
    Which city has the Louvre?
        Paris (only if they say France too) | ?Paris | ?Lyon | -I don't know
        Paris unless they mean Texas | ?Paris | ?Texas
        Paris [accept any of its districts; not Lyon] | +Paris | ?Montmartre | -Lyon
        Paris, surely not Lyon or Nice | ?Nice | ?Paris
        Paris [do not accept Lyon or Nice | ?Nice
    How high is Everest in metres?
        8849 (accept 8800-8900) | +8849 | ?8850
        8849 (give or take 50) | +8849 | ?8850
    What was the slogan?
        Make love, not war | +make love not war | ?war | ?make love
""")
def test_the_table_rules_on_what_cannot_be_read(key, said, expected):
    holds(key, said, expected)
