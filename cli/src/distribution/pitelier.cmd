@echo off
rem Runs Pitelier from this folder, with the Java and Node that came with it, if any did.
setlocal
set "PATH=%~dp0runtime\bin;%~dp0node;%PATH%"
where java >nul 2>nul && goto run
echo Pitelier needs Java 21 or newer. Install it, and try again. 1>&2
exit /b 1

:run
java --enable-native-access=ALL-UNNAMED "-Dpitelier.home=%~dp0." %PITELIER_JAVA_OPTIONS% -jar "%~dp0lib\pitelier.jar" %*
