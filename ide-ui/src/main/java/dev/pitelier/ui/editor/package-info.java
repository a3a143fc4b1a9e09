/** The editor's page: the list of features that it is made of, and its top bar. */
@NullMarked
package dev.pitelier.ui.editor;

import org.jspecify.annotations.NullMarked;
