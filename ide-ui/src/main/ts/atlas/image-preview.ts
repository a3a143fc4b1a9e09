import { element, onResize, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';

const MOST_ZOOM = 8;
const FILL = 0.85;

/** A picture as large as fits, at a whole zoom so that pixel art stays sharp, with its size. */
export class ImagePreview extends Widget {
  readonly #image = element('img', { class: 'checkered', alt: '' });
  readonly #caption = element('p', { class: 'muted' });

  protected build(): void {
    this.#image.addEventListener('load', () => this.#fit());
    this.#image.addEventListener('error', () => (this.#caption.textContent = text('picture.unreadable')));
    this.#image.src = this.getAttribute('src') ?? '';
    this.append(this.#image, this.#caption);
  }

  protected override connected(signal: AbortSignal): void {
    onResize(this, signal, () => this.#fit());
  }

  #fit(): void {
    const { naturalWidth: width, naturalHeight: height } = this.#image;
    if (!width) return;
    const fit = FILL * Math.min(this.offsetWidth / width, this.offsetHeight / height);
    this.#image.style.width = `${width * (fit > 1 ? Math.min(MOST_ZOOM, Math.floor(fit)) : fit)}px`;
    this.#caption.textContent = text('picture.size', width, height);
  }
}
