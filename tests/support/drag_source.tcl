# wish drag_source.tcl TYPE DATA...: a small window from which DATA can be dragged.
package require tkdnd
set data [lassign $argv type]
wm title . "drag source"
wm geometry . 100x100+0+0
pack [label .handle -text drag] -fill both -expand 1
tkdnd::drag_source register .handle $type
bind .handle <<DragInitCmd>> {list copy $type [expr {$type eq "DND_Files" ? $data : [lindex $data 0]}]}
