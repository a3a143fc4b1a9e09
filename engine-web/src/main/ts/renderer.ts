import { Program } from './program.ts';

/** The layout of Java's `Batch`. */
const TEXTURE_SLOTS = 16;
const MAX_QUADS = 16_383;
const FLOATS_PER_QUAD = 24;
const VERTEX_BYTES = 24;

/** Java's `BlendMode`, by ordinal, as factors for premultiplied colour. */
const BLENDS = [
  ['ONE', 'ONE_MINUS_SRC_ALPHA'],
  ['ONE', 'ONE'],
  ['DST_COLOR', 'ONE_MINUS_SRC_ALPHA'],
  ['ONE', 'ONE_MINUS_SRC_COLOR'],
] as const;
const MULTIPLY = 2;

/** The engine's own texture numbers are never negative. */
const LIGHT_MAP = -1;

interface Texture {
  handle: WebGLTexture;
  width: number;
  height: number;
}

/** The canvas's one context. Making it takes a while, so a page may ask for it while it downloads. */
export function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) throw new Error('This game needs WebGL 2. Update your browser, or turn on its hardware acceleration.');
  return gl;
}

/** Draws the engine's batches with WebGL2. Java's `Graphics` documents its methods. */
export class Renderer {
  /** Called when the picture is out of date: an image was decoded, or the context came back. */
  onStale = (): void => {};

  private readonly gl: WebGL2RenderingContext;
  private readonly listeners = new AbortController();
  private readonly textures = new Map<number, Texture>();
  /** The games' shaders by their numbers, and the built-in ones by minus their count of slots. */
  private readonly programs = new Map<number, Program>();
  private readonly plainShaders: { slots: number; source: string }[] = [];
  private vertexShader = '';
  private meshVertexShader = '';
  private meshProgram?: Program;
  private readonly meshes = new Map<number, WebGLBuffer>();
  private buffers: WebGLBuffer[] = [];
  private samplers: WebGLSampler[] = [];
  private lightBuffer: WebGLFramebuffer | null = null;
  private decoding: Promise<void> = Promise.resolve();
  private restorations = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const gl = contextOf(canvas);
    this.gl = gl;
    const { signal } = this.listeners;
    // Without this, the browser never gives the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.restore(), { signal });
    this.setUp();
  }

  width(): number {
    return this.canvas.width;
  }

  height(): number {
    return this.canvas.height;
  }

  generation(): number {
    return this.restorations;
  }

  defineVertexShaders(ofBatches: string, ofMeshes: string): void {
    this.vertexShader = ofBatches;
    this.meshVertexShader = ofMeshes;
  }

  /** Takes a built-in fragment shader, to compile when a batch needs it. Those with fewer slots come first. */
  definePlainShader(slots: number, source: string): void {
    if (!this.plainShaders.some((shader) => shader.slots === slots)) this.plainShaders.push({ slots, source });
  }

  /** Resolves when every image handed over so far is in its texture. */
  settled(): Promise<void> {
    return this.decoding;
  }

  createTexture(texture: number, width: number, height: number): void {
    const { gl } = this;
    this.deleteTexture(texture);
    const handle = gl.createTexture();
    this.textures.set(texture, { handle, width, height });
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  }

  writeCoverage(texture: number, x: number, y: number, width: number, height: number, coverage: Int8Array): void {
    const white = Int32Array.from(coverage, (opacity) => (opacity & 0xff) * 0x01010101);
    this.writePixels(texture, x, y, width, height, new Int8Array(white.buffer));
  }

  writePixels(texture: number, x: number, y: number, width: number, height: number, rgba: Int8Array): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.textures.get(texture)?.handle ?? null);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(rgba.buffer));
  }

  writePng(texture: number, x: number, y: number, png: Int8Array<ArrayBuffer>): void {
    const { gl } = this;
    const wanted = this.textures.get(texture);
    const options = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;
    const decoded = createImageBitmap(new Blob([png], { type: 'image/png' }), options).catch(() => null);
    // Images decode side by side but land in order, so a reloaded one is never overwritten by its older self.
    this.decoding = this.decoding.then(async () => {
      const image = await decoded;
      if (image && wanted && this.textures.get(texture) === wanted) {
        gl.bindTexture(gl.TEXTURE_2D, wanted.handle);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
        this.onStale();
      }
      image?.close();
    });
  }

  deleteTexture(texture: number): void {
    this.gl.deleteTexture(this.textures.get(texture)?.handle ?? null);
    this.textures.delete(texture);
  }

  compileShader(shader: number, source: string): string {
    this.programs.get(shader)?.dispose();
    const program = new Program(this.gl, this.vertexShader, source);
    this.programs.set(shader, program);
    return program.log;
  }

  setUniform(shader: number, name: string, x: number, y: number, z: number, w: number): void {
    this.programs.get(shader)?.set(name, x, y, z, w);
  }

  begin(background: number): void {
    const { gl } = this;
    gl.viewport(0, 0, this.width(), this.height());
    gl.clearColor((background >>> 24) / 255, ((background >> 16) & 255) / 255, ((background >> 8) & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  bind(slot: number, texture: number, smooth: boolean): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + slot);
    gl.bindTexture(gl.TEXTURE_2D, this.textures.get(texture)?.handle ?? null);
    gl.bindSampler(slot, this.samplers[Number(smooth)]);
  }

  draw(vertices: Float32Array, quads: number, slots: number, blend: number, shader: number): void {
    const { gl } = this;
    this.useBuffer(this.buffers[0]);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW, 0, quads * FLOATS_PER_QUAD);
    this.drawBuffer(this.programs.get(shader) ?? this.plainProgram(slots), quads, blend);
  }

  writeMesh(mesh: number, vertices: Float32Array, quads: number): void {
    const { gl } = this;
    const buffer = this.meshes.get(mesh) ?? gl.createBuffer();
    this.meshes.set(mesh, buffer);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW, 0, quads * FLOATS_PER_QUAD);
  }

  /** Sets the transform and the tint of the meshes that follow. */
  placeMesh(a: number, b: number, c: number, d: number, x: number, y: number, tint: number): void {
    const program = (this.meshProgram ??= new Program(this.gl, this.meshVertexShader, this.plainShaders[0].source));
    program.set('pite_axes', a, b, c, d);
    program.set('pite_origin', x, y);
    program.set('pite_mesh_tint', tint >>> 24, (tint >> 16) & 255, (tint >> 8) & 255, tint & 255);
  }

  drawMesh(mesh: number, quads: number, blend: number): void {
    const buffer = this.meshes.get(mesh);
    if (!buffer || !this.meshProgram) return;
    this.useBuffer(buffer);
    this.drawBuffer(this.meshProgram, quads, blend);
  }

  beginLights(ambient: number): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.lightBuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.screenSized(LIGHT_MAP), 0);
    // A texture must not be read while it is drawn to.
    for (let slot = 0; slot < TEXTURE_SLOTS; slot++) {
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, null);
    }
    this.begin(ambient);
  }

  endLights(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
    this.bind(0, LIGHT_MAP, false);
    const corner = (u: number, v: number) => [u * this.width(), v * this.height(), u, 1 - v, 0xffffff, 0xff];
    this.draw(new Float32Array([corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)].flat()), 1, 1, MULTIPLY, 0);
  }

  copyScreen(texture: number): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.screenSized(texture));
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, this.width(), this.height());
  }

  dispose(): void {
    const { gl } = this;
    this.listeners.abort();
    [...this.textures.keys()].forEach((texture) => this.deleteTexture(texture));
    this.programs.forEach((program) => program.dispose());
    this.meshProgram?.dispose();
    [...this.buffers, ...this.meshes.values()].forEach((buffer) => gl.deleteBuffer(buffer));
    this.samplers.forEach((sampler) => gl.deleteSampler(sampler));
    gl.deleteFramebuffer(this.lightBuffer);
  }

  private useBuffer(buffer: WebGLBuffer): void {
    const { gl } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, VERTEX_BYTES, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, 16);
  }

  private drawBuffer(program: Program, quads: number, blend: number): void {
    const { gl } = this;
    program.use();
    program.set('pite_screen', this.width(), this.height());
    // The canvas stays opaque, or the page would show through it.
    gl.blendFuncSeparate(gl[BLENDS[blend][0]], gl[BLENDS[blend][1]], gl.ZERO, gl.ONE);
    gl.drawElements(gl.TRIANGLES, quads * 6, gl.UNSIGNED_SHORT, 0);
  }

  private screenSized(number: number): WebGLTexture | null {
    const texture = this.textures.get(number);
    if (texture?.width !== this.width() || texture.height !== this.height()) {
      this.createTexture(number, this.width(), this.height());
    }
    return this.textures.get(number)?.handle ?? null;
  }

  private plainProgram(slots: number): Program {
    const { slots: room, source } = this.plainShaders.filter((shader) => shader.slots >= slots)[0];
    const program = this.programs.get(-room) ?? new Program(this.gl, this.vertexShader, source);
    this.programs.set(-room, program);
    return program;
  }

  private restore(): void {
    this.textures.clear();
    this.programs.clear();
    this.meshes.clear();
    this.meshProgram = undefined;
    this.restorations++;
    this.setUp();
    this.onStale();
  }

  private setUp(): void {
    const { gl } = this;
    this.buffers = [gl.createBuffer(), gl.createBuffer()];
    gl.enableVertexAttribArray(0);
    gl.enableVertexAttribArray(1);
    const corners = [0, 1, 2, 0, 2, 3];
    const indexes = new Uint16Array(MAX_QUADS * 6).map((_, i) => Math.floor(i / 6) * 4 + corners[i % 6]);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.buffers[1]);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
    this.samplers = [gl.NEAREST, gl.LINEAR].map((filter) => {
      const sampler = gl.createSampler();
      gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
      gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
      gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      return sampler;
    });
    this.lightBuffer = gl.createFramebuffer();
    gl.enable(gl.BLEND);
  }
}
