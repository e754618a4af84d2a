@echo off
rem Double-click this to open the studio.
cd /d "%~dp0"
where py >nul 2>nul
if errorlevel 1 (python dev.py studio) else (py -3 dev.py studio)
if errorlevel 1 (
  echo Lockwright needs Python 3.11 or newer, from https://www.python.org/downloads/
  pause
)
