/** The administrator's page: people, storage, the queue of checks and the audit log. */
@NullMarked
package dev.pitelier.ui.admin;

import org.jspecify.annotations.NullMarked;
