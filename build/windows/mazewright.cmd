@echo off
rem A prompt does not wait for a windowed program, but a batch file does, and so gets its exit status.
rem Without the two dashes, Electron refuses all that follows a word with a colon, such as a title.
"%~dp0..\Mazewright.exe" -- %*
exit /b %errorlevel%
