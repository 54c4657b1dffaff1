"""Whisper, held to the phrases. CTranslate2 encodes; the decoder is stepped here, a token at a time."""
