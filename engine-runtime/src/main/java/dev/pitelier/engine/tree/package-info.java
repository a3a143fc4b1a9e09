/**
 * The scene tree: nodes as entities with a schema, their properties in dense tables, inherited transforms,
 * and the change tracking that lets a frame's cost follow what moves.
 */
@NullMarked
package dev.pitelier.engine.tree;

import org.jspecify.annotations.NullMarked;
