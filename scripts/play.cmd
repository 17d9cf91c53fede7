@echo off
rem Builds the game if needed, and runs it with these arguments.
setlocal
call "%~dp0visual-studio.cmd" || exit /b 2
set "build=%~dp0..\build\release"

if not exist "%build%\build.ninja" (cmake -S "%~dp0.." --preset release -DSTORY_TESTS=OFF 1>&2 || exit /b 2)
cmake --build "%build%" --target second-story 1>&2 || exit /b 2
"%build%\second-story.exe" %*
