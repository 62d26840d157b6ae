"""What is printed: the leaflet, the paper boards and the chart."""
