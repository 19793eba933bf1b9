from voicehost.understanding.model.wordpiece import WordPiece


def test_words_are_split_into_the_longest_known_pieces(tmp_path):
    vocabulary = tmp_path / "vocab.txt"
    vocabulary.write_text("[UNK]\n[CLS]\n[SEP]\nho\nhoover\n##ing\n?\n")
    assert WordPiece(vocabulary).encode("hoovering hox?") == [1, 4, 5, 0, 6, 2]
