"""Plays a game from a test in tests/test_*.py."""

from collections.abc import Callable
from typing import Any

from pite import Vec2 as Vec2

class GameError(AssertionError):
    """A script of the game raised an exception."""

class Remote:
    """A script or component in the game. Its attributes read as copies, can be set, and can be called."""

    def __getattr__(self, name: str) -> Any: ...
    def __setattr__(self, name: str, value: Any) -> None: ...

class Node(Remote):
    """A node in the game, with its properties and its script's attributes and methods."""

    @property
    def exists(self) -> bool:
        """Whether it is still in the tree."""
    @property
    def node_path(self) -> str:
        """Its id."""
    @property
    def node_type(self) -> str:
        """The name of its type, such as Sprite2D."""
    def get_component(self, class_name: str) -> Remote:
        """Its first component of a class."""

class Game:
    """A running game. Time passes only in step, wait, wait_until, tap, hold and click."""

    @property
    def frame(self) -> int:
        """How many frames have been played."""
    @property
    def scene(self) -> str:
        """The path of the current scene."""
    @property
    def console(self) -> list[str]:
        """Every line that the game has printed."""
    @property
    def errors(self) -> list[str]:
        """Every error so far, for a game that was started with allow_errors."""
    @property
    def warnings(self) -> list[str]:
        """Every warning so far."""
    @property
    def has_quit(self) -> bool:
        """Whether a script called pite.quit."""
    @property
    def is_paused(self) -> bool:
        """Whether a script has paused the game."""
    def step(self, frames: int = 1) -> None:
        """Plays some frames."""
    def wait(self, seconds: float) -> None:
        """Plays for some seconds."""
    def wait_until(self, condition: Callable[[], object], seconds: float = 10) -> None:
        """Plays until the condition holds, and fails the test if that takes longer than the seconds."""
    def press(self, key: str) -> None:
        """Puts a key down, by its name in input.pite.toml or by an action's name."""
    def release(self, key: str) -> None:
        """Lets a key go."""
    def tap(self, key: str) -> None:
        """Presses a key, plays one frame, and lets it go."""
    def hold(self, key: str, seconds: float) -> None:
        """Presses a key, plays for some seconds, and lets it go."""
    def move_mouse(self, x: float, y: float) -> None:
        """Moves the mouse, in window pixels from the top-left corner."""
    def click(self, target: Node | str | None = None) -> None:
        """Clicks on a node, or where the mouse is. It takes a few frames."""
    def node(self, path: str) -> Node:
        """The node at a path of names from the root, or at /id. A miss raises KeyError."""
    def find(self, path: str) -> Node | None:
        """As node, but a miss gives None."""
    def nodes(self, group: str | None = None, type: str | None = None) -> list[Node]:
        """The nodes in tree order: all, or those in a group, or those of a type and its subtypes."""
    def module(self, path: str) -> Remote:
        """The globals of a script, such as res://scripts/tuning.py."""
    def saved(self, name: str) -> Any:
        """What the game has saved under a name, or None."""

def start(
    scene: str | None = None,
    seed: int = 0,
    fps: float = 60,
    saves: dict[str, Any] | None = None,
    allow_errors: bool = False,
) -> Game:
    """Starts a fresh game, by default in the main scene, and returns it after every _ready."""

def replay(path: str, allow_errors: bool = False) -> Game:
    """Plays the input of a replay in tests/ against the game as it is now, and returns the game at its end."""

def approx(expected: float | Vec2 | tuple[float, ...] | list[float], abs: float = 0.000001) -> Any:
    """Equals any number, vector or sequence that is within abs of the expected one."""
