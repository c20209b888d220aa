# Skips a test where there is no browser, or the program was built with no WebAssembly.
requires chromium chromedriver convert
# Debian's Selenium is installed for Debian's own Python.
python=/usr/bin/python3
if ! "$python" -c 'import selenium' 2>/dev/null || [[ $(tilechase web probe 2>&1) == *WebAssembly* ]]; then
  echo "skipped: this needs python3-selenium, and a tilechase built with a WebAssembly compiler"
  exit 77
fi

in_browser() { succeeds env TILECHASE="$program" "$python" -B "$tests/web/$1.py" "${@:2}"; }
