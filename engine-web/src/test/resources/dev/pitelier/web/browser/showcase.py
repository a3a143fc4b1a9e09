"""Every drawing feature but shaders, on one 960 by 540 screen."""

import math

import pite

BALL = "res://ball.png"
TILE = "res://tile.png"


def add(parent, node):
    parent.add_child(node)
    return node


class Main(pite.Node2D):
    def _ready(self):
        add(self, pite.Background2D(color="#27405e"))
        add(self, pite.Camera2D(position=(10.3, 5.6), zoom=1.02))
        hills = add(self, pite.Parallax2D(repeat_size=(130, 0), autoscroll=(30, 0)))
        add(hills, pite.Sprite2D(texture=BALL, position=(0, 270), scale=(4, 3), modulate="#3d6b58", z_index=-1))
        self.sprites()
        self.effects()
        self.interface(add(self, pite.CanvasLayer()))

    def sprites(self):
        for i, mode in enumerate(("mix", "add", "multiply", "screen")):
            add(self, pite.Sprite2D(texture=TILE, position=(-410 + 80 * i, -200), scale=(3, 3), flip_h=i == 1, flip_v=i == 2))
            add(self, pite.Sprite2D(texture=BALL, position=(-392 + 80 * i, -182), blend_mode=mode, modulate="#ff9040e0"))
        for i, name in enumerate(("nearest", "smooth")):
            add(self, pite.Sprite2D(texture=TILE, position=(-395 + 100 * i, -95), scale=(4, 4), rotation=0.4, filter=name))
        crowd = add(self, pite.Node2D(position=(-200, -95), y_sort=True))
        for x, y, color in ((0, 14, "#ff6060"), (16, 0, "#60ff60"), (32, -14, "#6060ff")):
            add(crowd, pite.Sprite2D(texture=BALL, position=(x, y), modulate=color))

    def effects(self):
        add(self, pite.Particles2D(position=(-380, 200), prewarm=True, amount=150, texture=BALL, blend_mode="add", start_size=36, start_color="#ff8020"))
        add(self, pite.Particles2D(position=(-260, 200), prewarm=True, amount=60, gravity=(0, 260), speed=220, spin=6))
        add(self, pite.AmbientLight2D(color="#9090b0"))
        add(self, pite.PointLight2D(position=(-300, -120), radius=260, energy=1.5, color="#ffe0a0"))

    def interface(self, layer):
        add(layer, pite.Label(text="Top right", anchor="top_right", position=(-8, 4), outline_size=2, font_size=20))
        add(layer, pite.Label(text="Bold", position=(-40, 205), outline_size=9, font_size=90, outline_color="#a03050"))
        panel = add(layer, pite.Panel(anchor="right", position=(-24, 10), size=(340, 440)))
        menu = add(panel, pite.ColumnContainer(anchor="fill", padding=20, align="stretch", justify="spread"))
        add(menu, pite.Label(text="Über Γειά Привет 猫", font_size=26))
        add(menu, pite.Label(text="Long text wraps to the width of its label and keeps to the left.", wrap=True, align="left"))
        row = add(menu, pite.RowContainer())
        add(row, pite.Button(text="Play", expand=True, autofocus=True, color="#0369a1"))
        add(row, pite.Button(text="Load", expand=True, disabled=True))
        add(menu, pite.Button(text="Nine-patch", texture=TILE, border=(3, 3), border_scale=3))
        add(menu, pite.ProgressBar(value=0.7))
        add(menu, pite.Slider(value=0.3))
        add(menu, pite.TextInput(placeholder="Your name"))
        add(menu, pite.TextInput(text="More text than this one line can show at once"))

    def _draw(self, canvas):
        canvas.draw_rect((-400, 10), (60, 40), "#e04070")
        canvas.draw_line((-350, 30), (-300, -10), "#ffffff", 3)
        canvas.draw_circle((-260, 10), 24, "#40c0ff")
        canvas.draw_circle((-195, 10), 22, "#ffd040", 4)
        canvas.draw_arc((-130, 10), 22, 0, 4.5, "#80ff80", 8)
        reaches = [(70 if i % 2 else 28, i * math.pi / 5) for i in range(10)]
        canvas.draw_polygon([(r * math.sin(a), r * math.cos(a) - 150) for r, a in reaches], "#ffd040c0")
        canvas.draw_sprite(TILE, (0, 10), 0.7, scale=2)
        canvas.draw_text("Sharp", (-60, 120), 72)
