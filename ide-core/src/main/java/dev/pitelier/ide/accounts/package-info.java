/** Who may sign in: accounts, their passwords, and the one-time link that makes the administrator. */
@NullMarked
package dev.pitelier.ide.accounts;

import org.jspecify.annotations.NullMarked;
