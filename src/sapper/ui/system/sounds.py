"""Sounds made from sine waves and noise. With no sound device, there is simply silence."""

from array import array
from enum import Enum
from math import exp, sin, tau
from random import Random

import pygame

_RATE = 22_050
_SIGNED_16_BITS = -16  # as pygame's mixer names that format
_NOISE = 0  # in place of a pitch
_LOUDNESS = 9000
_FADE_IN_SAMPLES = 40
_DECAY = 5
_RUMBLE_RATE = 0.12  # how closely the rumble follows white noise: the lower, the deeper


class Sound(Enum):
    """The game's sounds, as runs of notes. A note is a pitch in hertz and a length in seconds."""

    OPEN = ((880, 0.03),)
    FLAG = ((520, 0.04), (660, 0.04))
    WIN = ((523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.3))
    LOSS = ((_NOISE, 0.5),)


def samples(sound: Sound) -> "array[int]":
    """Synthesise a sound as 16-bit mono. Every note dies away, so none ends in a click."""
    noise = Random(0)
    rumble = 0.0
    wave = array("h")
    for pitch, length in sound.value:
        count = int(length * _RATE)
        for n in range(count):
            if pitch == _NOISE:
                rumble += _RUMBLE_RATE * (noise.uniform(-3, 3) - rumble)
                level = max(-1.5, min(rumble, 1.5))
            else:
                level = sin(tau * pitch * n / _RATE)
            fade_in = min(1, n / _FADE_IN_SAMPLES)
            fade_out = exp(-_DECAY * n / count)
            wave.append(int(_LOUDNESS * level * fade_in * fade_out))
    return wave


class Speaker:
    """Plays sounds. It opens the sound device only when the first one is wanted."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] | None = None

    def prepare(self) -> bool:
        """Get ready to play, and tell whether there is a device to play on."""
        if self._sounds is None:
            try:
                pygame.mixer.init(_RATE, _SIGNED_16_BITS, channels=1, buffer=256, allowedchanges=0)
                self._sounds = {sound: pygame.mixer.Sound(buffer=samples(sound)) for sound in Sound}
            except (pygame.error, NotImplementedError):
                self._sounds = {}
        return bool(self._sounds)

    def play(self, sound: Sound) -> None:
        """Play a sound if that is possible."""
        if self.prepare() and self._sounds:
            self._sounds[sound].play()
