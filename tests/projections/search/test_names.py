import pytest

from projections.search.names import name_key, names_in, terms_for
from projections.search.tokens import tokens_of

MENTIONS = [
    ("关云长", "关云长温酒斩华雄"),
    ("민수", "민수가 문을 열었다."),
    ("葵", "そして葵が笑った"),
    ("アン", "アンは走る"),
    ("织田 信长", "见到织田信长了"),
    ("สมชาย", "เราพบสมชายที่ตลาด"),
    ("Jo", "Jo’s dog barks."),
    ("Jo", "我们找到Jo了"),
    ("Zoë", "Ask Zoe."),
    ("O’Rourke", "It was O'Rourke's."),
    ("Artagnan", "Voici d’Artagnan."),
    ("St. John", "We pray to St John."),
    ("Will", "Will opens the door."),
    ("Will", "It will rain, says Will."),
    ("Will", "Will, you came!"),
    ("Will", "Will: It is late."),
    ("Orsolya", "Ann: i ask orsolya about it"),
    ("Orsolya", "WHERE IS ORSOLYA?"),
    ("The Man in Black", "They follow the man in black."),
    ("The Man in Black", "That Man in Black is back."),
    ("The Ford", "The ford"),
    ("Old Mill", "Meet me at the old mill."),
    ("ferryman", "A Ferryman waits."),
    ("Влад", "Мы отдали ключ Владу."),
    ("Анна", "Они ждут Анну."),
    ("Тёмный лес", "Он пропал в Тёмном лесу."),
    ("علي", "ذهبت مع أحمد وعلي"),
    ("القرية", "ذهبنا للقرية"),
    ("דנה", "נתתי את זה לדנה"),
    ("राम", "राम ने कहा"),
    ("🐉", "Here be 🐉!"),
]
NOT_MENTIONS = [
    ("Will", "It will rain tonight."),
    ("Will", "it will rain tonight"),
    ("Will", "IT WILL RAIN"),
    ("Will", "Will you come?"),
    ("Will", "William is here."),
    ("Mark", "Ann: Mark my words."),
    ("Raven", "i see a raven"),
    ("Iron", "The gate is cold iron."),
    ("Don", "Don’t go."),
    ("The Man in Black", "A man sits in the inn, in a black mood."),
    ("The Man in Black", "A man in black boots."),
    ("The Ford", "Ford it at dawn."),
    ("Old Mill", "We pass an old mill."),
    ("Old Mill", "He is old. Mill the grain."),
    ("Al", "The altar is bare."),
    ("Вера", "Его вера крепка."),
    ("Влад", "Это Владимир."),
    ("علي", "الكتاب على الطاولة"),
    ("דן", "גן עדן"),
    ("राम", "रामायण"),
    ("민수", "국민수가 늘었다"),
    ("アン", "アンテナ"),
    ("王", "这个王国"),
    ("...", "Well..."),
]


@pytest.mark.parametrize(("name", "text"), MENTIONS)
def test_a_name_is_found_and_the_word_index_offers_its_text(name, text):
    tokens = tokens_of(text)

    assert names_in(text, ["Someone Else", name])
    for start, whole in terms_for(name):
        assert any(token in whole or (start and token.startswith(start)) for token in tokens)


@pytest.mark.parametrize(("name", "text"), NOT_MENTIONS)
def test_an_ordinary_word_or_part_of_a_longer_one_is_no_mention(name, text):
    assert not names_in(text, [name])


def test_a_title_is_the_same_in_any_case_spacing_or_encoding():
    assert name_key(" ZOE\u0308’s  Inn") == name_key("Zoë's inn") != name_key("Zoe's inn")
