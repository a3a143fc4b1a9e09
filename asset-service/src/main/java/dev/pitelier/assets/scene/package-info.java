/** Scenes as their files have them, and as trees with their instances expanded. */
@NullMarked
package dev.pitelier.assets.scene;

import org.jspecify.annotations.NullMarked;
