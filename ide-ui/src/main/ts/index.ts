import { Lesson, offerLessonCalls } from './classroom/lesson';
import { RosterFile } from './classroom/roster-file';
import { Showing } from './classroom/showing';
import { AnimationPreview } from './atlas/animation-preview';
import { ImagePreview } from './atlas/image-preview';
import { Sheet } from './atlas/sheet';
import { Slicer } from './atlas/slicer';
import { defineCodeElements } from './code/index';
import { DebugPanel } from './debug/panel';
import { ProfilePanel } from './debug/profile';
import { defineLiveElements } from './live/index';
import { Manual } from './manual/manual';
import { PixelEditor } from './pictures/pixel-editor';
import { GameConsole } from './play/console';
import { PlayControls } from './play/controls';
import { GamePanel } from './play/game';
import { LiveTree } from './play/live-tree';
import { offerBrowserCalls } from './shell/browser';
import { Editor } from './shell/editor';
import { KeyCapture } from './shell/key-capture';
import { applyTheme, ThemeSwitch } from './shell/theme';
import { SoundMaker } from './sounds/sound-maker';
import { TilePalette } from './tiles/palette';
import { DropZone } from './uploads/project-files';
import { ZipUpload } from './uploads/zip-upload';
import { SceneViewport } from './viewport/viewport';
import { FileTarget } from './widgets/file-target';
import { NumberField } from './widgets/number-field';
import { Outline } from './widgets/outline';
import { Picker } from './widgets/picker';
import { Splitter } from './widgets/splitter';

const ELEMENTS: Record<string, CustomElementConstructor> = {
  'animation-preview': AnimationPreview,
  console: GameConsole,
  debugger: DebugPanel,
  'drop-zone': DropZone,
  editor: Editor,
  'file-target': FileTarget,
  game: GamePanel,
  'image-preview': ImagePreview,
  'key-capture': KeyCapture,
  lesson: Lesson,
  'live-tree': LiveTree,
  manual: Manual,
  number: NumberField,
  outline: Outline,
  picker: Picker,
  'pixel-editor': PixelEditor,
  'play-controls': PlayControls,
  profile: ProfilePanel,
  'roster-file': RosterFile,
  sheet: Sheet,
  showing: Showing,
  slicer: Slicer,
  'sound-maker': SoundMaker,
  splitter: Splitter,
  'theme-switch': ThemeSwitch,
  'tile-palette': TilePalette,
  viewport: SceneViewport,
  'zip-upload': ZipUpload,
};

applyTheme();
offerBrowserCalls();
offerLessonCalls();
defineLiveElements();
defineCodeElements();
for (const [name, type] of Object.entries(ELEMENTS)) customElements.define(`pitelier-${name}`, type);
