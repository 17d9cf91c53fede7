@echo off
rem Builds everything, and runs every test. Arguments go to CMake's configure step.
setlocal
call "%~dp0visual-studio.cmd" || exit /b 2
cd /d "%~dp0.."

cmake --preset release -DSTORY_TESTS=ON %* || exit /b 1
cmake --build --preset release || exit /b 1
ctest --preset release --parallel %NUMBER_OF_PROCESSORS%
