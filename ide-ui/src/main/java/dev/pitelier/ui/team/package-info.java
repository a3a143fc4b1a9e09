/** The people of a project: its members, invitations, and each person's Git tokens. */
@NullMarked
package dev.pitelier.ui.team;

import org.jspecify.annotations.NullMarked;
