# Puts this folder on the machine's PATH, or takes it off. The installer's own strings could cut a long PATH short.
param([switch] $Remove)
$ErrorActionPreference = 'Stop'

$key = [Microsoft.Win32.Registry]::LocalMachine.OpenSubKey('SYSTEM\CurrentControlSet\Control\Session Manager\Environment', $true)
# Read as it is stored, so that entries such as %SystemRoot% stay as they are.
$folders = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' | Where-Object { $_ -and $_ -ne $PSScriptRoot })
if (-not $Remove) { $folders += $PSScriptRoot }
$key.SetValue('Path', ($folders -join ';'), 'ExpandString')
