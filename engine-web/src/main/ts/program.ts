const VERSION = '#version 300 es\n';

/** A linked pair of shaders, whose uniforms are set by name. */
export class Program {
  /** The compiler's complaints. Empty when the program can be used. */
  readonly log: string = '';
  private readonly program: WebGLProgram;
  private readonly uniforms = new Map<string, { location: WebGLUniformLocation | null; type: number }>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    vertex: string,
    fragment: string,
  ) {
    this.program = gl.createProgram();
    const log = this.attach(gl.VERTEX_SHADER, vertex) + this.attach(gl.FRAGMENT_SHADER, fragment);
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) {
      this.log = gl.isContextLost() ? '' : log || gl.getProgramInfoLog(this.program) || 'The shader does not link.';
      return;
    }
    this.use();
    for (let i = 0; i < gl.getProgramParameter(this.program, gl.ACTIVE_UNIFORMS); i++) {
      const uniform = gl.getActiveUniform(this.program, i);
      if (!uniform) continue;
      const location = gl.getUniformLocation(this.program, uniform.name);
      this.uniforms.set(uniform.name, { location, type: uniform.type });
      if (uniform.name === 'pite_textures[0]') gl.uniform1iv(location, [...Array(uniform.size).keys()]);
    }
  }

  use(): void {
    this.gl.useProgram(this.program);
  }

  /** Gives a uniform as many of the numbers as its type takes. One that the shader lacks is ignored. */
  set(name: string, x: number, y: number, z = 0, w = 0): void {
    const { gl } = this;
    const uniform = this.uniforms.get(name);
    if (!uniform) return;
    this.use();
    if (uniform.type === gl.FLOAT) gl.uniform1f(uniform.location, x);
    else if (uniform.type === gl.FLOAT_VEC2) gl.uniform2f(uniform.location, x, y);
    else if (uniform.type === gl.FLOAT_VEC3) gl.uniform3f(uniform.location, x, y, z);
    else if (uniform.type === gl.FLOAT_VEC4) gl.uniform4f(uniform.location, x, y, z, w);
    else if (uniform.type === gl.INT || uniform.type === gl.BOOL) gl.uniform1i(uniform.location, x);
  }

  dispose(): void {
    this.gl.deleteProgram(this.program);
  }

  private attach(type: number, source: string): string {
    const { gl } = this;
    const shader = gl.createShader(type);
    if (!shader) return '';
    gl.shaderSource(shader, VERSION + source);
    gl.compileShader(shader);
    gl.attachShader(this.program, shader);
    const log = gl.getShaderInfoLog(shader) ?? '';
    gl.deleteShader(shader);
    return log;
  }
}
