@echo off
rem Starts the game that lies beside this file.
setlocal
set "java=%~dp0runtime\bin\java.exe"
if exist "%java%" goto play
set "java=java"
where java >nul 2>nul && goto play
echo This game needs Java 21 or newer. Install it, and start the game again.
pause
exit /b 1

:play
"%java%" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -jar "%~dp0lib\player.jar" "%~dp0." %*
if errorlevel 1 pause
