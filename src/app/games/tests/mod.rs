mod diagram;
mod explorer;
mod opening;
mod saving;
