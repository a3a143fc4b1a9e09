#!/bin/sh
# Starts the game that lies beside this file.
here=$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")
first_thread=""
if [ -f "$here/../Resources/game.pack" ]; then
  # A macOS application, whose window must be on the first thread.
  here=$here/../Resources
  first_thread=-XstartOnFirstThread
fi

java=$here/runtime/bin/java
if [ ! -x "$java" ]; then
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  version=$("$java" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p')
  if [ "${version:-0}" -lt 21 ]; then
    message="This game needs Java 21 or newer. Install it, and start the game again."
    echo "$message" >&2
    [ -z "$first_thread" ] || osascript -e "display alert \"$message\"" >/dev/null 2>&1
    exit 1
  fi
fi

# Java reads file names in the locale's encoding, which under C is ASCII.
[ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8
exec "$java" $first_thread -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -jar "$here/lib/player.jar" "$here" "$@"
