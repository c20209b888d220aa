# Left to itself, Debian's wine server quits with its last program, and drops one that starts just then.
stop_wine() { wineserver -k || true; wineserver -w; }

# Wine's services are started here, where they can hold none of a test's pipes open.
restart_wine() (
  stop_wine
  if [[ -v console ]]; then exec {console}>&-; fi
  { wineserver -p && wine wineboot; } >/dev/null 2>&1 </dev/null ||
    { echo "wine did not start in $WINEPREFIX" >&2 && exit 1; }
)
