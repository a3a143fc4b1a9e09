/** Turns a project into files that play without Pitelier. The players themselves come from outside, behind small interfaces. */
@NullMarked
package dev.pitelier.assets.export;

import org.jspecify.annotations.NullMarked;
