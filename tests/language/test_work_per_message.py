from language.embeddings import Encoder, embed_pieces


def test_a_message_of_signs_costs_the_encoder_no_more_than_one_of_words(monkeypatch):
    read, states = [], Encoder._states
    monkeypatch.setattr(Encoder, "_states", lambda self, batch: read.extend(batch) or states(self, batch))
    sums = embed_pieces(("1," * 700, "2," * 600, "3," * 700))
    assert sum(map(len, read)) < 1600
    assert sums.any(axis=1).all()


def test_danger_at_either_end_of_such_a_message_is_found(start_chat):
    danger, signs = "The charger caught fire and the room is full of smoke.", "1," * 1900
    for text in (f"{danger} {signs}", f"{signs}. {danger}"):
        chat = start_chat()
        chat.say(text)
        assert chat.conversation.open_handoff().is_danger
