@echo off
rem Double-click this to open the studio.
rem Unlike cd, pushd can enter a folder on a school's server.
pushd "%~dp0"
set "PYTHON=py -3"
%PYTHON% -c "" >nul 2>nul || set "PYTHON=python"
%PYTHON% -c "" >nul 2>nul || (
  echo Python is not installed. Lockwright needs 3.11 or newer, from https://www.python.org/downloads/
  pause
  exit /b 1
)
%PYTHON% dev.py studio || (
  echo Lockwright has stopped. The cause is above.
  pause
  exit /b 1
)
