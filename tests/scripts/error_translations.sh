source "$(dirname "$0")/../support/script.sh"
requires python3
succeeds python3 "$tests/support/check_errors.py"
