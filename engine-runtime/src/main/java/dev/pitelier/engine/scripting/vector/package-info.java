/**
 * {@code pite.Vec2}: its storage, operators and methods.
 * A vector either holds two numbers or is a live view of a node's property.
 */
@NullMarked
package dev.pitelier.engine.scripting.vector;

import org.jspecify.annotations.NullMarked;
