# The bouncing sprites in Godot 3. Prints the outcome after the warm-up, and then a frame's milliseconds.
extends SceneTree

const TIMED_FRAMES = 30

var warm_up: int
var frames := 0
var started: int


class Bouncer:
	extends Sprite

	onready var dx := position.y / 3
	onready var dy := position.x / 6
	onready var x0 := position.x
	onready var y0 := position.y

	func _physics_process(delta: float) -> void:
		position += Vector2(dx, dy) * delta
		if abs(position.x - x0) > 50:
			dx = -dx
		if abs(position.y - y0) > 50:
			dy = -dy


func _initialize() -> void:
	var file := File.new()
	file.open("bouncers.json", File.READ)
	var work = parse_json(file.get_as_text())
	warm_up = work.warmUp
	var textures := []
	for i in int(work.pictures):
		var image := Image.new()
		image.load("p%d.png" % i)
		textures.append(ImageTexture.new())
		textures[i].create_from_image(image)
	for i in work.places.size():
		var sprite := Bouncer.new()
		sprite.texture = textures[i % textures.size()]
		sprite.position = Vector2(work.places[i][0], work.places[i][1])
		root.add_child(sprite)


func _idle(_delta: float) -> bool:
	frames += 1
	if frames == warm_up:
		var total := 0.0
		for sprite in root.get_children():
			total += abs(sprite.position.x - sprite.x0)
		print(total)
		started = OS.get_ticks_usec()
	if frames == warm_up + TIMED_FRAMES:
		print((OS.get_ticks_usec() - started) / 1000.0 / TIMED_FRAMES)
		quit()
	return false
