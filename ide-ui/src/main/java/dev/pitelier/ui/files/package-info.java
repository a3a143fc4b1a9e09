/** The project's file list, with what can be done to files, the starter library, and previews of pictures and sounds. */
@NullMarked
package dev.pitelier.ui.files;

import org.jspecify.annotations.NullMarked;
