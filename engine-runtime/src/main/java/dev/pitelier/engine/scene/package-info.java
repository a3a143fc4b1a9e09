/**
 * Scenes at run time: instances expanded into blueprints, and from those loading, spawning,
 * changing scene, and rebuilding the tree when a scene file is edited.
 */
@NullMarked
package dev.pitelier.engine.scene;

import org.jspecify.annotations.NullMarked;
