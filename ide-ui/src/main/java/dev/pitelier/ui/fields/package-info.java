/** Editors for the schema's kinds of value, used by the inspector and the project's settings. A value that does not fit is refused at its field. */
@NullMarked
package dev.pitelier.ui.fields;

import org.jspecify.annotations.NullMarked;
